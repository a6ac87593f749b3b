"""The jobs of the rows suite with Python's sqlite3 and csv, on the study's view: rows.py DB JOB"""

import csv
import sqlite3
import sys

MEANS = ["p_err", "p_err_lo", "p_err_hi", "p_false", "p_false_lo", "p_false_hi", "lower_distance",
         "lower_power", "lower_received", "lower_fano", "lower_separate", "upper_union"]
JOBS = {
    "filter": "SELECT * FROM icp_mac WHERE n = 20 AND sigma2 > 100 AND p_err < 0.6",
    "search": "SELECT * FROM icp_mac WHERE p_err < 0.001",
    "group": "SELECT sigma2, count(*), sum(state <> 'done'), sum(trials), min(p_err), max(p_err), "
    + ", ".join(f"avg({name})" for name in MEANS)
    + " FROM icp_mac GROUP BY sigma2",
    "export": "SELECT * FROM icp_mac",
}

rows = sqlite3.connect(sys.argv[1]).execute(JOBS[sys.argv[2]])
with open("peer.csv", "w", newline="") as file:
    writer = csv.writer(file)
    writer.writerow(column[0] for column in rows.description)
    writer.writerows(rows)
