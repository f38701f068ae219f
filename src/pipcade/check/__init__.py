"""The conformance, fairness and pace checks. CPython only, and private: use `pipcade check`."""
