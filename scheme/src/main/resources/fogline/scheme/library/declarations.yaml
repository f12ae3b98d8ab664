elements:
  Comment:
    description: A remark for the reader. Its brackets must pair up.
    is: [declaration, field, method, constant, annotation, parameter, statement]
    parameters: {text: text}
    java: // $text
    cpp: // $text
  Class:
    also: [Annotated class, Class annotated]
    description: A class, with its fields and methods.
    is: declaration
    parameters: {modifiers: "modifiers?", name: name}
    sections: &members {Annotations: annotation..., Fields: field..., Methods: method..., Types: declaration...}
    java: |
      $Annotations
      $modifiers class $name {
          $Fields

          $Methods
          $Types
      }
    cpp: |
      $Annotations
      class $name {
          $Types

          $Fields

          $Methods
      };
  Class X implements Y:
    also: [Annotated class X implements Y, Class X implements Y annotated, Class annotated X implements Y]
    description: A class that implements interfaces.
    is: declaration
    parameters: {modifiers: "modifiers?", name: name, interfaces: type...}
    sections: *members
    java: |
      $Annotations
      $modifiers class $name« implements $interfaces» {
          $Fields

          $Methods
          $Types
      }
    cpp: |
      $Annotations
      class $name« : $interfaces» {
          $Types

          $Fields

          $Methods
      };
  Enum type:
    also: [Enum]
    description: A type with a fixed set of values, which may have fields and methods.
    is: declaration
    parameters: {modifiers: "modifiers?", name: name}
    sections: {Annotations: annotation..., Constants: constant..., Fields: field..., Methods: method...}
    java: |
      $Annotations
      $modifiers enum $name {
          $Constants

          $Fields

          $Methods
      }
    cpp: |
      $Annotations
      class $name : public saa::Enum<$name> {
          $Constants

          $Fields

          $Methods
      };
  Enum constant:
    description: One value of an enum, with any arguments of its constructor, as in HIGH(3).
    is: constant
    parameters: {constant: text}
    java: $constant
    cpp: static const $constant;
  Field:
    also: [Field annotated, Annotated field]
    description: A field. Without a value it starts as zero, false or empty.
    is: field
    parameters: {modifiers: "modifiers?", type: type, name: name, value: "$type?"}
    sections: {Annotations: annotation...}
    java: |
      $Annotations
      «$modifiers »$type $name« = $value»;
    cpp: |
      $Annotations
      «$modifiers »$type $name« = $value»;
  Method:
    also: [Method annotated, Annotated method]
    description: A method. It is public unless its modifiers say otherwise.
    is: method
    parameters: {modifiers: "modifiers?", type: type, name: name, parameters: parameter...}
    sections: &body {Annotations: annotation..., Parameters: parameter..., Body: statement...}
    java: |
      $Annotations
      $modifiers $type $name($parameters) {
          $Body
      }
    cpp: |
      $Annotations
      «$modifiers »$type $name($parameters) {
          $Body
      }
  Method annotated throws:
    also: [Method throws]
    description: A method that may throw a checked exception.
    is: method
    parameters: {modifiers: "modifiers?", type: type, name: name, parameters: parameter..., exception: type}
    sections: *body
    java: |
      $Annotations
      $modifiers $type $name($parameters) throws $exception {
          $Body
      }
    cpp: |
      $Annotations
      «$modifiers »$type $name($parameters) {
          $Body
      }
  Class constructor method:
    also: [Constructor]
    description: A constructor, under the name of its class or enum.
    is: method
    parameters: {modifiers: "modifiers?", name: name, parameters: parameter...}
    sections: *body
    java: |
      $Annotations
      «$modifiers »$name($parameters) {
          $Body
      }
    cpp: |
      $Annotations
      «$modifiers »$name($parameters) {
          $Body
      }
  Parameter:
    description: A parameter of a method.
    is: parameter
    parameters: {type: type, name: name}
    java: $type $name
    cpp: $type $name
  Parameter annotated with value:
    description: A parameter that Spring fills from the setting with this key.
    is: parameter
    parameters: {name: name, type: type, key: text}
    java: '@Value("$${$key}") $type $name'
  Annotation:
    description: An annotation, with any arguments, as in Named("pump").
    is: annotation
    parameters: {text: text}
    java: "@$text"
  Import:
    description: Makes a Java class known by its short name, to the types below. The usual ones need none.
    is: declaration
    parameters: {class: text}
    java: import $class;
