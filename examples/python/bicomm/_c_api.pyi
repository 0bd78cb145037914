# The build generates _c_api.py, with every public constant, type and function under its C name.
from typing import Any

def __getattr__(name: str) -> Any: ...
