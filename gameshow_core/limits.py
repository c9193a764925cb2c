"""Every limit on input, in one place. Past one, the refusal is immediate and names it."""

LINK_LENGTH = 4_000  # characters
EVENTS = 200  # the longest game has under 50
KEYS_AHEAD = 64  # links whose screens are asked for at once
TITLE = 80  # characters
AMOUNT = 1_000_000_000
SIMULATION_RUNS = 10_000_000
SEED = 2**32 - 1

RISK = (-2.0, 10.0)
CUSTOM_POINTS = 20

SEATS = 12
SCORE = 200_000  # in Final Jeopardy

CALLS = 12
RANKS = 13
SUITS = 8
WEEKS = 520  # of waiting for a jackpot

BOARD_SPACES = 19
DIE_SIDES = 12

CASES = 26
BANKER_OFFERS = 5  # in a round
BANKER_PERCENT = 1_000  # of the mean

STATES = 1_200_000  # of a show whose rules are walked
MOVES = 20_000_000  # between those states
WALK_BYTES = 640 * 2**20
LINE_SECONDS = 3  # for playing one line of such a show to its end

TABLE_BYTES = 5_000_000
TABLE_ROWS = 2_000
PROFILE_PICKS = 2_000  # the latest count

ROOMS = 1_000
VISITOR_ROOMS = 20  # from one address, once half of those are open
ROOM_ABANDONED_SECONDS = 3_600  # with no event and no player, after which it may give way
ROOM_FOLLOWERS = 1_000  # on one process
ROOM_PLAYERS = 500  # names on its scoreboard
ROOM_GAMES = 100  # the latest are kept
ROOM_CHANGES = 500  # kept for followers who are behind
ROOM_VOTES = 100_000
ROOM_IDLE_DAYS = 30
ROOM_DELAY = 3_600  # seconds
LETTER_BYTES = 6_000_000  # from a browser to its room: a whole scoreboard at the most
NAME_LENGTH = 24
WRITES, WRITE_SECONDS = 50, 10  # by one host or player

QUEUED_SOLVES = 32  # heavy ones that wait, beside the one that runs
MEMORY_MB = 650  # for a whole server, unless GAMESHOW_MEMORY_MB says otherwise
CACHE_BYTES = 256 * 2**20  # solved games kept for all its viewers, as far as that leaves room
