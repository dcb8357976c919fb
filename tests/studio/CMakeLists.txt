# These drive the real command from Chromium and Firefox, and under the sanitizers too: the studio has no other tests.
kiln_node_tests(Studio LABEL studio)
