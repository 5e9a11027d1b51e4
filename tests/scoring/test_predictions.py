import csv
import io
import json

import pytest

from trace_tasks_dataset import InputError
from trace_tasks_dataset.scoring.predictions import read_predictions

PAIRS = [("t-0", 'Café, “two”;\n{"answer": 2}'), ("t-1", "B"), ("t-2", "")]
RECORDS = [{"id": row_id, "reply": reply} for row_id, reply in PAIRS]
JSONL = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)


def table(delimiter=",", header=("id", "reply"), rows=PAIRS):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows([header, *rows])
    return text.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "replies.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_predictions(path)

    return read


LAYOUTS = {
    "jsonl": JSONL,
    "jsonl with blank lines and a title": "Run 7\n\n" + JSONL.replace("}\n", "}\n\n"),
    "jsonl with other keys": JSONL.replace('"id"', '"model": 1, "ID"'),
    "fenced": f"```json\n{JSONL}```\n",
    "list": json.dumps(RECORDS, indent=2),
    "wrapped list": json.dumps({"model": "m", "predictions": RECORDS}),
    "map": json.dumps(dict(PAIRS)),
    "columns": json.dumps({"id": list(dict(PAIRS)), "reply": list(dict(PAIRS).values())}),
    "pandas": json.dumps({key: dict(enumerate(r[key] for r in RECORDS)) for key in RECORDS[0]}),
    "csv": table(),
    "semicolons": "sep=;\n" + table(";"),
    "fenced csv": f"```csv\n{table()}```\n",
    "tabs": table("\t"),
    "header case": table(header=(" ID", "Reply ")),
    "title and blank rows": '"Run 7, final",\n,\n\n' + table() + ",\n\n",
    "other columns": table(header=("", "reply", "id"), rows=[(0, r, i) for i, r in PAIRS]),
    "joined files": table(rows=PAIRS[:1]) + "\ufeff" + table(rows=PAIRS[1:]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(read, layout):
    assert read(LAYOUTS[layout]) == PAIRS


@pytest.mark.parametrize("text", [JSONL, table(";")])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings_and_line_ends(read, text, newline, encoding):
    assert read(text.replace("\n", newline).encode(encoding)) == PAIRS


def test_a_long_reply_and_a_failed_request(read):
    limit = csv.field_size_limit()
    assert read(table(rows=[("a", "x" * 200_000)])) == [("a", "x" * 200_000)]
    assert csv.field_size_limit() == limit
    assert read(JSONL + '{"id": "t-3", "error": "timeout"}')[-1] == ("t-3", None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no predictions"),
        ("[]", "no predictions"),
        ("id,reply\n", "no predictions"),
        ("id,response\na,2\n", "columns id and reply. It begins 'id,response'"),
        ('{"id": "a", "response": "2"}', "no record has the key reply. Found: id, response"),
        (JSONL + '{"id": "t-3", "rep', "starts on line 4"),
        ('"id": "t-9", "reply": "2"}\n' + JSONL, "line 1"),
        (JSONL + '{"reply": "2"}', "line 4 has no id"),
        (JSONL + "7", "line 4 is not an object"),
        ("[" * 100_000, "nests too deep"),
        ("id,reply\na,2\n,3\n", "line 3 has no id"),
        ("id,reply\na,Well, 2\n", "line 2 has more cells"),
        ('id,reply\na,"2\nb,3\n', "quotes from line 2"),
        ("id,reply,reply\na,2,3\n", "once each"),
        (b"PK\x03\x04", "workbook"),
        (JSONL.encode("utf-16")[:-1], "damaged"),
    ],
)
def test_a_bad_file_gets_its_cause(read, content, cause):
    with pytest.raises(InputError, match=rf"replies\.txt.*{cause}"):
        read(content)
