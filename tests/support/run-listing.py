"""Runs a copied listing alone. Arguments name their class in "$", or a function in "$function"."""

import dataclasses
import json
import re
import sys
import types

FIELDS = {"from": "start", "to": "end"}


def snake(name):
    return FIELDS.get(name) or re.sub("[A-Z]", lambda letter: "_" + letter[0].lower(), name)


def camel(name):
    renamed = {python: core for core, python in FIELDS.items()}
    return renamed.get(name) or re.sub("_(.)", lambda letter: letter[1].upper(), name)


def load(source):
    module = sys.modules["pasted"] = types.ModuleType("pasted")
    exec(compile(source, "pasted", "exec", dont_inherit=True), vars(module))
    return module


def revive(value, module):
    if isinstance(value, list):
        return [revive(item, module) for item in value]
    if not isinstance(value, dict):
        return value
    if "$function" in value:
        return eval(value["$function"]["python"], vars(module))
    if "$map" in value:
        return {module.Vec2(*map(int, key.split(","))): items for key, items in value["$map"]}
    fields = {snake(key): revive(field, module) for key, field in value.items() if key != "$"}
    return getattr(module, value["$"])(**fields) if "$" in value else fields


def plain(value):
    if dataclasses.is_dataclass(value):
        return {camel(name): plain(field) for name, field in vars(value).items()}
    if hasattr(value, "_asdict"):
        return {camel(name): plain(field) for name, field in value._asdict().items()}
    if isinstance(value, dict):
        return {"$map": [[f"{cell.x},{cell.y}", items] for cell, items in value.items()]}
    return [plain(item) for item in value] if isinstance(value, (tuple, list)) else value


def run_listing(source, name, cases):
    module = load(source)
    function = getattr(module, name, None) or getattr(module.Vec2, name)
    results = []
    for case in json.loads(cases):
        args = []
        for arg in case:
            along_axis = isinstance(arg, dict) and arg.get("$") == "AxisMotion"
            args += [arg["position"], arg["velocity"]] if along_axis else [revive(arg, module)]
        options = args.pop() if isinstance(args[-1], dict) else {}
        result = function(*args, **options)
        changes_its_arguments = function.__annotations__["return"] is None
        results.append(plain(args[:3]) if changes_its_arguments else plain(result))
    return json.dumps(results)
