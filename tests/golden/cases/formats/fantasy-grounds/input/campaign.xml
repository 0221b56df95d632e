<root version="4.5"><ruleset>5E</ruleset></root>
