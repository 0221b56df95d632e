"""All judgement: what is a thing, its type, what is secret or hearsay, and when two things are one."""
