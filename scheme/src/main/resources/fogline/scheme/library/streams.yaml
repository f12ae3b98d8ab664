elements:
  Stream step:
    description: A step of a flow. Its body handles one record, ends in Emit or Drop, and becomes the method process.
    is: declaration
    parameters: {name: name}
    sections: {Fields: field..., Body: statement..., Methods: method...}
    java: |
      public class $name {
          $Fields

          $Methods
      }
    cpp: |
      class $name {
          $Fields

          $Methods
      };
  Input field:
    description: A field that a stream step reads. A record that lacks it is a reject, unless a value is given for that case.
    is: field
    parameters: {type: type, name: name, value: "$type?"}
    java: &public public $type $name« = $value»;
    cpp: &plain $type $name« = $value»;
  Output field:
    description: A field that a stream step adds. For each record it starts with this value, or as zero, false or empty.
    is: field
    parameters: {type: type, name: name, value: "$type?"}
    java: *public
    cpp: *plain
  Keep per key:
    description: A value that a stream step remembers for each key. It starts with this value, or as zero, false or empty.
    is: field
    parameters: {type: type, name: name, value: "$type?"}
    java: *public
    cpp: *plain
  Read field:
    description: The value of a record's field.
    is: value
    parameters: {field: value}
    means: field
  Set field:
    description: Gives an output field, or an input field, a value.
    is: statement
    parameters: {field: value, value: value}
    means: field = value
  Emit:
    description: Passes the record on, and ends the stream step's work on it.
    is: statement
    java: return true;
    cpp: return true;
  Drop:
    description: Leaves the record out, and ends the stream step's work on it.
    is: statement
    java: return false;
    cpp: return false;
