@tool
extends RefCounted
## Reads the JSON of a payload or of a box's values. Godot's own parser takes much that is not JSON.

enum Expect { VALUE, NAME, COLON, COMMA }

const _TOKEN := (
	r'\G[ \t\r\n]*+([\[\]{}:,]|true|false|null|\z'
	+ r'|"(?:[^"\\\x00-\x1f]++|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+"'
	+ r'|-?(?:0|[1-9][0-9]*+)(?:\.[0-9]++)?(?:[eE][+-]?[0-9]++)?)'
)
const _ESCAPE := r'\\u([dD][89abAB]..)\\u([dD][c-fC-F]..)|\\u(....)|\\(.)'
const _ESCAPED := {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t"}
const _CLOSERS := {"{": "}", "[": "]"}
const _REPLACEMENT_CHARACTER := 0xfffd

var _token := RegEx.create_from_string(_TOKEN)
var _escape := RegEx.create_from_string(_ESCAPE)


## A string, a boolean or a finite number; [code]null[/code] for any other text.
func read_value(json: String) -> Variant:
	var tokens := _split(json)
	return _value_of(tokens[0]) if tokens.size() == 1 else null


## A read-only dictionary of such values; [code]null[/code] for any other text.
func read_values(json: String) -> Variant:
	var tokens := _split(json)
	if tokens.is_empty() or tokens[0] != "{" or not _is_json(tokens):
		return null
	var values := {}
	var depth := 0
	for at: int in tokens.size():
		depth += int(tokens[at] in ["{", "["]) - int(tokens[at] in ["}", "]"])
		if depth == 1 and tokens[at] == ":":
			values[_string_of(tokens[at - 1])] = _value_of(tokens[at + 1])
	values.make_read_only()
	# Only the last member of a name counts, so an earlier one may hold anything.
	return null if values.values().has(null) else values


## Returns no tokens at all if the text holds anything else.
func _split(json: String) -> PackedStringArray:
	var tokens := PackedStringArray()
	var found := _token.search(json)
	while found and not found.get_string(1).is_empty():
		tokens.append(found.get_string(1))
		found = _token.search(json, found.get_end())
	return tokens if found else PackedStringArray()


static func _is_json(tokens: PackedStringArray) -> bool:
	var closers: Array[String] = []
	var expected := Expect.VALUE
	var previous := ""
	for token: String in tokens:
		var closer: String = "" if closers.is_empty() else closers[-1]
		if token == closer and (expected == Expect.COMMA or previous in _CLOSERS):
			closers.pop_back()
			expected = Expect.COMMA
		elif expected == Expect.COMMA and token == "," and not closer.is_empty():
			expected = Expect.NAME if closer == "}" else Expect.VALUE
		elif expected == Expect.NAME and token.begins_with('"'):
			expected = Expect.COLON
		elif expected == Expect.COLON and token == ":":
			expected = Expect.VALUE
		elif expected == Expect.VALUE and token in _CLOSERS:
			closers.append(_CLOSERS[token])
			expected = Expect.NAME if token == "{" else Expect.VALUE
		elif expected == Expect.VALUE and token not in ["}", "]", ":", ","]:
			expected = Expect.COMMA
		else:
			return false
		previous = token
	return expected == Expect.COMMA and closers.is_empty()


func _value_of(token: String) -> Variant:
	if token == "true" or token == "false":
		return token == "true"
	if token.begins_with('"'):
		return _string_of(token)
	if token[0] not in "-0123456789":
		return null
	var number := _number_of(token)
	if not is_finite(number):
		return null
	return number


func _string_of(token: String) -> String:
	var text := ""
	var at := 1
	for escape: RegExMatch in _escape.search_all(token):
		text += token.substr(at, escape.get_start() - at) + _character_of(escape)
		at = escape.get_end()
	return text + token.substr(at, token.length() - 1 - at)


static func _character_of(escape: RegExMatch) -> String:
	var letter := escape.get_string(4)
	if not letter.is_empty():
		return _ESCAPED.get(letter, letter)
	if not escape.get_string(1).is_empty():
		var high := escape.get_string(1).hex_to_int() & 0x3ff
		var low := escape.get_string(2).hex_to_int() & 0x3ff
		return String.chr(0x10000 + (high << 10) + low)
	var code := escape.get_string(3).hex_to_int()
	var is_surrogate := code >= 0xd800 and code <= 0xdfff
	return String.chr(_REPLACEMENT_CHARACTER if code == 0 or is_surrogate else code)


## Godot reads 18 digits, leading zeros included, and warns of a great exponent, so both are cut.
static func _number_of(token: String) -> float:
	var parts := token.trim_prefix("-").to_lower().split("e")
	var digits := parts[0].replace(".", "").lstrip("0")
	var decimals := parts[0].get_slice(".", 1).length() if "." in parts[0] else 0
	var exponent := float(maxi(digits.length() - 18, 0) - decimals)
	if parts.size() > 1:
		var power := ("0" + parts[1].lstrip("+-0").left(15)).to_float()
		exponent += -power if parts[1].begins_with("-") else power
	if digits.is_empty():
		return 0.0
	var size := ("%se%d" % [digits.left(18), clampf(exponent, -400.0, 400.0)]).to_float()
	return -size if token.begins_with("-") else size
