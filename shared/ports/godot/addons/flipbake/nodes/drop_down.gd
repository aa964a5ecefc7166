@tool
extends RefCounted
## Offers the artist's names in the inspector.
##
## Commas and colons divide a hint string, which has no escapes. So a label has their full-width
## forms, and a setter turns it back into the name.


## A suggestion, unlike an enum, can be cleared, and shows a value that is not among its labels.
static func offer(property: Dictionary, names: PackedStringArray) -> void:
	var labels := PackedStringArray()
	for name: String in names:
		labels.append(_label_of(name))
	property.hint = PROPERTY_HINT_ENUM_SUGGESTION
	property.hint_string = ",".join(labels)


## The name that has this label. Any other text comes back as it is.
static func name_of(label: String, names: PackedStringArray) -> StringName:
	if not names.has(label):
		for name: String in names:
			if _label_of(name) == label:
				return name
	return label


static func _label_of(name: String) -> String:
	return name.replace(",", "\uff0c").replace(":", "\uff1a")
