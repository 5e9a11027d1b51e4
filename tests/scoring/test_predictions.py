import csv
import gzip
import io
import json
import tracemalloc

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from trace_tasks_dataset import InputError
from trace_tasks_dataset.scoring import records
from trace_tasks_dataset.scoring.predictions import read_predictions
from trace_tasks_dataset.scoring.reader import read_reply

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
        return [(row_id, *samples) for row_id, samples, *_ in read_predictions(path)]

    return read


LAYOUTS = {
    "jsonl": JSONL,
    "jsonl with blank lines and a title": "Run 7\n\n" + JSONL.replace("}\n", "}\n\n"),
    "jsonl with other keys": JSONL.replace('"id"', '"model": 1, "ID"'),
    **{key: JSONL.replace("reply", key) for key in ("response", "prediction", "output")},
    "csv of completions": table(header=("id", "Completion")),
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
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_encodings_and_line_ends(read, text, newline, encoding):
    assert read(text.replace("\n", newline).encode(encoding)) == PAIRS


def test_a_windows_code_page_gives_the_same_answers(read):
    replies = ["{“answer”: “40”}", "Café: x = 40°.", '{"answer": "40°"}', "40\u201341"]
    saved = table(";", rows=[("a", reply) for reply in replies]).encode("cp1252")
    assert [read_reply(reply, "integer").answer for _, reply in read(saved)] == [40, 40, 40, None]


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
        ("id,text\na,2\n", "columns id and reply. It begins 'id,text'"),
        ('{"id": "a", "text": "2"}', "no record has the key reply or .*Found: id, text"),
        ('{"id": "a", "response": "2", "output": "3"}', "both response and output"),
        (gzip.compress(JSONL.encode(), mtime=0)[:-12], "ended before"),
        (b"PAR1 and no more", "Parquet file is damaged"),
        (JSONL + '{"id": "t-3", "rep', "starts on line 4"),
        ('"id": "t-9", "reply": "2"}\n' + JSONL, "line 1"),
        (JSONL + '{"reply": "2"}', "line 4 has no id"),
        (JSONL + "7", "line 4 is not an object"),
        ('{"id":' + "[" * 100_000, "nests too deep"),
        ("id,reply\na,2\n,3\n", "line 3 has no id"),
        ("id,reply\na,Well, 2\n", "line 2 has more cells"),
        ('id,reply\na,"2\nb,3\n', "quotes from line 2"),
        ("id,reply,reply\na,2,3\n", "once each"),
        (b"PK\x03\x04", "workbook"),
        (JSONL.encode("utf-16")[:-7], "starts on line 3 is not valid"),
    ],
)
def test_a_bad_file_gets_its_cause(read, content, cause):
    with pytest.raises(InputError, match=rf"replies\.txt.*{cause}"):
        read(content)


def test_gzip_and_parquet(read, tmp_path):
    assert read(gzip.compress(JSONL.encode())) == read(gzip.compress(table().encode())) == PAIRS
    columns = {"ID": ["a", "b"], "image": [b"", b""], "output": [["1", "2"], None]}
    pq.write_table(pa.table(columns), tmp_path / "replies.parquet")
    assert read((tmp_path / "replies.parquet").read_bytes()) == [("a", "1", "2"), ("b", None)]


def chat(*texts):
    choices = [{"message": {"role": "assistant", "content": text}} for text in texts]
    return {"id": "chatcmpl-1", "object": "chat.completion", "choices": choices}


def gemini(*texts):
    return {"candidates": [{"content": {"role": "model", "parts": [{"text": t}]}} for t in texts]}


def responses(text):
    message = {"type": "message", "role": "assistant", "content": [{"text": text}]}
    return {"error": None, "text": {"format": {}}, "output": [{"type": "reasoning"}, message]}


def batch(status, body):
    response = {"status_code": status, "body": body}
    return {"id": "batch_req_1", "custom_id": "a", "response": response, "error": None}


@pytest.mark.parametrize(
    ("record", "answers"),
    [
        ({"id": "a", "reply": ["2", "3", None]}, [2, 3, None]),
        ({"id": "a", "reply": chat("2", "3")}, [2, 3]),
        ({"id": "a", "reply": [chat("2"), chat("3"), {"error": {"code": 429}}]}, [2, 3, None]),
        ({"id": "a", "reply": [[{"role": "assistant", "content": t}] for t in "23"]}, [2, 3]),
        ({"id": "a", "reply": [{"role": "assistant", "content": t} for t in "23"]}, [2, 3]),
        ({"id": "a", "reply": [{"role": "user"}, {"role": "assistant", "content": "2"}]}, [2]),
        ({"id": "a", "reply": [{"type": "text", "text": t} for t in ("Answer:", "2")]}, [2]),
        ({"id": "a", "reply": {"type": "message", "content": [{"text": "2"}]}}, [2]),
        ({"id": "a", "reply": gemini("2", "3")}, [2, 3]),
        ({"id": "a", "reply": responses("2")}, [2]),
        ({"id": "a", "reply": [responses("2"), responses("3")]}, [2, 3]),
        ({"id": "a", "reply": {"prompt": "7", "outputs": [{"text": "2"}, {"text": "3"}]}}, [2, 3]),
        ({"id": "a", "reply": json.dumps(chat("2", "3"))}, [2, 3]),
        ({"id": "a", "reply": repr(['{"answer": 2}', "3"])}, [2, 3]),
        ({"id": "a", "reply": {"answer": 2}}, [2]),
        (chat("2") | {"id": "a"}, [2]),
        (batch(200, chat("2")), [2]),
        (batch(500, {"error": {"message": "7"}}), [None]),
        ({"id": "batch_req_1", "custom_id": "a", "response": None, "error": {"code": 1}}, [None]),
        ({"doc_id": 0, "doc": {"id": "a"}, "resps": [["7"]], "filtered_resps": ["2"]}, [2]),
        ({"id": "a", "reply": "", "error": "timeout"}, [None]),
    ],
)
def test_what_servers_batches_and_harnesses_write(read, record, answers):
    [(row_id, *samples)] = read(json.dumps(record))
    assert row_id == "a"
    assert [reply and read_reply(reply, "integer").answer for reply in samples] == answers
    assert [reply is None for reply in samples] == [answer is None for answer in answers]


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["jsonl", "list", "csv"])
def test_a_large_file_is_read_in_little_memory(layout, tmp_path):
    many = [{"id": f"t-{k}", "reply": f"é {k} " * 1000} for k in range(3000)]
    lines = [json.dumps(record, ensure_ascii=False) for record in many]
    path = tmp_path / "large"
    texts = {"jsonl": "\n".join(lines), "list": f"[{','.join(lines)}]"}
    path.write_text(texts.get(layout) or table(rows=map(dict.values, many)), "utf-8")
    tracemalloc.start()
    for prediction, record in zip(read_predictions(path), many, strict=True):
        assert prediction[:2] == (record["id"], [record["reply"]])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < path.stat().st_size / 3


def test_one_oversized_value_is_refused(read, monkeypatch):
    monkeypatch.setattr(records, "MAX_VALUE", 1000)
    with pytest.raises(InputError, match="Save the records as JSONL"):
        read(json.dumps({"predictions": RECORDS * 200_000}))
