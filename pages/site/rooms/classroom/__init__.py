"""A lesson as its class sees it: on a student's phone, and on the big screen."""
