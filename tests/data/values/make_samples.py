"""Writes the Python samples beside this file: python3 make_samples.py"""
import collections, dataclasses, datetime, decimal, enum, pathlib, pickle, uuid


class Role(str, enum.Enum):
    USER = "user"


@dataclasses.dataclass
class Message:
    role: Role
    content: str


class Slotted:
    __slots__ = ("x",)

    def __getstate__(self):
        return None, {"x": 1}


shared = ["twice"]
loop = []
loop.append(loop)
sample = {
    "scalars": [None, True, False, 0, 300, -70000, 2**64, -(2**70), 0.1, 1e22],
    "text": "é你😀\n\\u0041 'a' \"b\"",
    "bytes": [b"", b"\xff\x00", bytearray(b"ab")],
    "tuples": [(), (1,), (1, 2), (1, 2, 3), (1, 2, 3, 4)],
    "sets": [set(), {1}, frozenset([2])],
    "keys": {1: "a", None: "b", (1, 2): "c"},
    "collections": [collections.OrderedDict(a=1), collections.defaultdict(list, b=[2]), collections.deque([3], 5)],
    "times": [
        datetime.date(2026, 1, 2),
        datetime.datetime(2026, 1, 2, 3, 4, 5, 6),
        datetime.datetime(2026, 1, 2, tzinfo=datetime.timezone(datetime.timedelta(hours=-5))),
    ],
    "decimal": decimal.Decimal("1.50"),
    "uuid": uuid.UUID("f3b1c2d4-0000-4000-8000-00000000002a"),
    "objects": [Message(Role.USER, "hi"), Slotted()],
    "shared": [shared, shared, loop],
}

folder = pathlib.Path(__file__).parent
for protocol in range(6):
    (folder / f"protocol{protocol}.pickle").write_bytes(pickle.dumps(sample, protocol))
