_openclkit_add_scenario(docs test_docs.py)
