"""Prints one user's sessions in the core layout, as a developer's script would: user_sessions.py PORT USER"""
import sys

import redis

server = redis.Redis("127.0.0.1", int(sys.argv[1]))
user = sys.argv[2].encode()
cursor = None
while cursor != 0:
    cursor, keys = server.scan(cursor or 0, match="*agent:session:*", count=10_000)
    pipeline = server.pipeline(transaction=False)
    for key in keys:
        pipeline.hget(key, "user_id")
    for key, owner in zip(keys, pipeline.execute(raise_on_error=False)):
        if owner == user:
            print(key.decode())
