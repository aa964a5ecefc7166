@tool
class_name FlipbakeError
extends RefCounted
## Why a blob or a call was refused.

## Other bytes than a blob's.
const NOT_A_BLOB := &"not-a-blob"
## The format is newer than this add-on.
const TOO_NEW := &"too-new"
## The blob is cut short.
const TRUNCATED := &"truncated"
## The blob has changed since it was baked.
const CHECKSUM := &"checksum"
## The blob breaks a rule of the format.
const CORRUPT := &"corrupt"
## A file is missing, or is not the one that was baked.
const LOAD_FAILED := &"load-failed"
## The set has no animation of that name.
const UNKNOWN_ANIMATION := &"unknown-animation"
## A wrong value, such as a negative step.
const BAD_ARGUMENT := &"bad-argument"

## One of the constants. The codes are the same in every Flipbake runtime.
var code: StringName
## The cause, for people.
var message: String


func _init(error_code := &"", cause := "") -> void:
	code = error_code
	message = cause


func _to_string() -> String:
	return "%s (%s)" % [message, code]


## An error for a blob whose [param part] breaks a rule of the format.
static func corrupt(part: String) -> FlipbakeError:
	return FlipbakeError.new(CORRUPT, "The blob is damaged in its %s. Bake it again." % part)


## An error for a [param value] that breaks a [param rule].
static func bad_argument(subject: String, rule: String, value: Variant) -> FlipbakeError:
	return FlipbakeError.new(BAD_ARGUMENT, "%s must be %s, not %s." % [subject, rule, str(value)])
