"""Answers the two requests of the protocol."""

import os
import random
import sys
import traceback
from typing import Any

import numpy as np

from .definition import Definition, StudyError
from .dependencies import dependencies
from .sources import Sources
from .trials import Runner


class Session:
    """One study, from its loading on."""

    sources: Sources
    runner: Runner

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        if request["type"] == "run":
            return self.runner.run(request)
        try:
            return self.describe(request["path"], request.get("texts"))
        except (Exception, SystemExit) as error:
            about = self.explain(error)
            message = about["message"] + (f" ({about['place']})" if "place" in about else "")
            if isinstance(error, ModuleNotFoundError):
                message += f". Install it for {sys.executable}, or set CSWEEP_PYTHON to another interpreter."
            return {"error": message}

    def describe(self, path: str, texts: "dict[str, str] | None") -> dict[str, Any]:
        """`texts` are the study's files as they were hashed. Without them, they are read and reported."""
        sys.path[0] = os.path.dirname(path)
        sys.argv = [path]
        self.sources = Sources(path, texts or {})
        # What a script draws as it loads, such as a fixed design, must be the same in every worker.
        random.seed(1)
        np.random.seed(1)
        module = self.sources.run_script()
        definition = Definition(module)
        self.runner = Runner(definition, self.explain)
        if texts:
            return definition.description()
        return {**definition.description(), **dependencies(self.sources, definition.name)}

    def explain(self, error: BaseException) -> dict[str, str]:
        """An error's message, the study's own line behind it, and its traceback."""
        if isinstance(error, StudyError):
            return {"message": str(error)}
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if frame.filename in self.sources.texts]
        places = [(frame.filename, frame.lineno) for frame in own]
        text = str(error)
        if isinstance(error, SyntaxError) and error.filename in self.sources.texts:
            text = error.msg
            places.append((error.filename, error.lineno))
        message = f"{type(error).__name__}: {text}" if text else type(error).__name__
        if not places:
            return {"message": message}
        file, line = places[-1]
        trace = traceback.format_list(frames[frames.index(own[0]) :] if own else [])
        place = f"{os.path.relpath(file, self.sources.folder)}:{line}"
        return {"message": message, "place": place, "trace": "".join(trace)}
