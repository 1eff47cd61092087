import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from tests.live import KEY

_SLOW = ("download_kit", "download_report", "read_review")


def fuzz(operation, mode, course, statuses):
    """Made-up ids would only ever get 404, so the real ones stand in for them."""
    real = {"course_id": course["id"], "table_id": course["tables"][0]["id"]}

    @settings(max_examples=6 if operation.definition.raw["operationId"] in _SLOW else 25)
    @given(operation.as_strategy(generation_mode=mode))
    def attempt(case):
        case.path_parameters = {name: real[name] for name in real if f"{{{name}}}" in operation.path}
        response = case.call(headers={"Authorization": f"Bearer {KEY}"})
        case.validate_response(
            response, checks=[not_a_server_error, response_schema_conformance, status_code_conformance]
        )
        statuses.append(response.status_code)

    attempt()


@pytest.mark.parametrize("mode", list(schemathesis.GenerationMode))
def test_schemathesis_finds_no_server_error(app, new_course, mode):
    schema, statuses = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", app), []
    schema.validate()
    for operation in (result.ok() for result in schema.get_all_operations()):
        if mode.is_positive or operation.body or list(operation.query):
            fuzz(operation, mode, new_course(rules={"stones": 4}), statuses)
    assert len(statuses) > 100
    assert {200, 422} <= set(statuses)


def test_odd_forms_and_queries_find_no_server_error(trainer, new_course):
    course = new_course(played=["10:1"], rules={"takes": [1, 2]})
    table, page = course["tables"][0], course["page"]
    forms = [
        "/",
        f"/t/{table['code']}",
        f"{page}/settings",
        f"{page}/address",
        f"{page}/tables/{table['id']}/paper",
        "/import",
        "/login",
    ]
    pages = [
        "/",
        "/q/7",
        "/login",
        f"{page}/lab",
        f"{page}/print",
        f"{page}/review/tables/{table['id']}",
        f"{page}/export.csv",
    ]
    names = (
        "name tables stones takes preset language tap key version chip1 do row 1:10 1:winner "
        "1:game after code lang max game url start offset_x course separator"
    )
    values = st.sampled_from(
        ["1", "²", "9" * 5000, "-1", "nan", "recount 7", "keep 8 6", "keep 99 1", "save", "new-code", "m", "\0"]
    ) | st.text(max_size=5)

    @settings(max_examples=40)
    @given(st.dictionaries(st.sampled_from(names.split()), values, min_size=3, max_size=9))
    def attempt(fields):
        for path in forms:
            assert trainer.submit(path, **{"table": table["id"], "key": "k", "version": "1"} | fields).status_code < 500
        for path in pages:
            assert trainer.get(path, query_string={"part": "labels"} | fields).status_code < 500

    attempt()
