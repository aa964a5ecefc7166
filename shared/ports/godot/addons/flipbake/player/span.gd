@tool
extends RefCounted
## A stretch of a timeline in which nothing changes. It includes its start but not its end.

enum Kind { SHOWING, DELAY, GAP }

var kind := Kind.SHOWING
var start: int
var end: int
var frame: int
var cycle: int
