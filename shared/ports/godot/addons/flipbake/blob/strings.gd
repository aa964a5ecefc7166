@tool
extends RefCounted
## Reads a blob's strings. Godot's decoder repairs bad UTF-8, so it is given only what is valid.

const _SPACE := 0x20


## Returns no strings at all if the section is not UTF-8.
static func read(section: PackedByteArray) -> Array[StringName]:
	var strings: Array[StringName] = []
	if not _is_utf8(section):
		return strings
	var start := 0
	while start <= section.size():
		var end := section.find(0, start)
		if end < 0:
			end = section.size()
		# Godot drops U+FEFF from the very start of a text, so a space goes first.
		var padded := PackedByteArray([_SPACE]) + section.slice(start, end)
		strings.append(StringName(padded.get_string_from_utf8().substr(1)))
		start = end + 1
	return strings


static func _is_utf8(bytes: PackedByteArray) -> bool:
	var awaited := 0
	# The range of the next continuation byte rules out surrogates, and overlong or too high codes.
	var low := 0x80
	var high := 0xbf
	for byte: int in bytes:
		if awaited > 0:
			if byte < low or byte > high:
				return false
			awaited -= 1
			low = 0x80
			high = 0xbf
		elif byte >= 0x80:
			if byte < 0xc2 or byte > 0xf4:
				return false
			awaited = 1 if byte < 0xe0 else 2 if byte < 0xf0 else 3
			low = 0xa0 if byte == 0xe0 else 0x90 if byte == 0xf0 else 0x80
			high = 0x9f if byte == 0xed else 0x8f if byte == 0xf4 else 0xbf
	return awaited == 0
