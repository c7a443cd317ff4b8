"""Prints the dialogues of the core layout in which some words were said: words.py PORT WORDS"""
import json
import sys

import redis

server = redis.Redis("127.0.0.1", int(sys.argv[1]))
words = sys.argv[2].lower().split()


def says(message):
    text = str(json.loads(message).get("content")).lower()
    return all(word in text for word in words)


cursor = None
while cursor != 0:
    cursor, keys = server.scan(cursor or 0, match="*agent:dialogue:*", count=10_000)
    pipeline = server.pipeline(transaction=False)
    for key in keys:
        pipeline.lrange(key, 0, -1)
    for key, messages in zip(keys, pipeline.execute()):
        try:
            if any(map(says, messages)):
                print(key.decode())
        except ValueError:
            pass
