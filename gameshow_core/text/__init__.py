"""Text in and out: links, numbers, words and spreadsheets."""
