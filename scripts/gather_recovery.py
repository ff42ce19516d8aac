"""Summarises every recovery study from its chunks."""

from job import Job

from rlconf.paper.recovery_tables import report_studies

job = Job()
origins = job.params["origins"]
job.save(report_studies({study: job.table(study) for study in origins}, origins))
