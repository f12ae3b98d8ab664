// The grammar knows no element. It reads an argument as balanced pieces, since only the library can say whether
// that is a value, a type or plain text; a value's pieces are then read again, by the rule "value".
grammar Scheme;

// A comma between a type's angle brackets, which parts no arguments.
tokens { TYPE_COMMA }

@lexer::members {
/** As in post.comment(), which is a call. */
private boolean followsDot() {
    return _input.LA(_tokenStartCharIndex - _input.index() - 1) == '.';
}
}

@parser::members {
/** A phrase ends with its line. A keyword in it, as in "Declare and initialize variable", is not in capitals. */
private boolean phraseGoesOn() {
    Token next = _input.LT(1);
    return next.getLine() == _input.LT(-1).getLine()
            && (next.getType() == WORD || !next.getText().equals(next.getText().toUpperCase(java.util.Locale.ROOT)));
}
}

scheme: entries EOF;

entries: entry*;

entry
    : (';' | ',')                                                              # separator
    | section                                                                  # opening
    | '?'                                                                      # gap
    | COMMENT                                                                  # comment
    | phrase arguments?                                                        # element
    | IF header THEN entries (ELSE entries)? END_IF                            # choice
    | WHILE header LOOP entries END_OF_LOOP                                    # repetition
    | FOR_EACH arguments section? header ';'? LOOP entries END_OF_LOOP         # iteration
    | PARALLEL entries (AND entries)* END_OF_PARALLEL                          # parallel
    | mark                                                                     # stray
    ;

section: '<' WORD '>';

phrase: WORD ({phraseGoesOn()}? (WORD | AND | IF | WHILE | LOOP | PARALLEL | FOR_EACH | OR | NOT | NEW | PRIMITIVE | CONSTANT))*;

header: (piece | AND)+;

piece: mark | WORD | '?';

// Among entries, these are right only in a value or a parameter under its section.
mark: group | ~(WORD | '?' | COMMENT | '(' | ')' | '[' | ']' | '{' | '}' | ';' | ',' | IF | THEN | ELSE | END_IF | WHILE | FOR_EACH | LOOP | END_OF_LOOP | PARALLEL | AND | END_OF_PARALLEL);

arguments: '(' argument (',' argument)* ')';

argument: (group | ~('(' | ')' | '[' | ']' | '{' | '}' | ','))*;

group: '(' inside ')' | '[' inside ']' | '{' inside '}';

inside: (group | ~('(' | ')' | '[' | ']' | '{' | '}'))*;

wholeValue: value EOF;

value
    : (WORD | '(' (type? WORD (',' type? WORD)*)? ')') '->' (group | value)    # verbatim
    | unary                                                                    # operand
    | value op=('*' | '/' | '%') value                                         # binary
    | value op=('+' | '-') value                                               # binary
    | value shift value                                                        # shifted
    | value INSTANCEOF type WORD?                                              # verbatim
    | value op=('<' | '>' | '<=' | '>=') value                                 # binary
    | value op=('==' | '!=') value                                             # binary
    | value op='&' value                                                       # binary
    | value op='^' value                                                       # binary
    | value op='|' value                                                       # binary
    | NOT value                                                                # denial
    | value op=('&&' | AND) value                                              # binary
    | value op=('||' | OR) value                                               # binary
    | <assoc=right> value '?' value ':' value                                  # conditional
    | <assoc=right> value op=('=' | COMPOUND) value                            # binary
    ;

shift: '<' '<' | '>' '>' '>'?;

unary
    : op=('+' | '-' | '!' | '~' | '++' | '--') unary                           # prefix
    | '(' PRIMITIVE ')' unary                                                  # numberCast
    | primary                                                                  # plain
    | '(' type ')' primary                                                     # otherCast
    ;

primary
    : (NUMBER | STRING | CHARACTER | CONSTANT)                                 # literal
    | '?'                                                                      # hole
    | WORD (WORD | NEW | PRIMITIVE | CONSTANT)* arguments?                     # named
    | '(' value ')'                                                            # bracketed
    | ('{' values '}' | '[' values ']')                                        # items
    | NEW type '{' values '}'                                                  # typedItems
    | NEW simpleType ('[' value ']')+ ('[' ']')*                               # newArray
    | NEW simpleType '(' inside ')' '{' inside '}'                             # verbatimPrimary
    | NEW simpleType '(' values ')'                                            # newObject
    | (PRIMITIVE | WORD '[' ']') ('[' ']')* ('.' WORD | '::' NEW)              # verbatimPrimary
    | primary '::' (WORD | NEW) ('(' inside ')')?                              # verbatimPrimary
    | primary '.' typeArguments WORD '(' inside ')'                            # verbatimPrimary
    | primary '.' WORD ('(' values ')')?                                       # member
    | primary '[' value ']'                                                    # index
    | primary op=('++' | '--')                                                 # postfix
    ;

values: (value (',' value)* ','?)?;

type: simpleType ('[' ']')*;

simpleType: PRIMITIVE | WORD (('.' | '::') WORD)* typeArguments?;

typeArguments: '<' (typeArgument ((',' | TYPE_COMMA) typeArgument)*)? '>';

typeArgument: type | '?' (WORD type)?;

// Whole, so that an apostrophe or a quotation mark in it starts nothing.
COMMENT options {caseInsensitive = true;}: 'comment' BLANK* BRACKETED {!followsDot()}?;
fragment BRACKETED: '(' (~[()] | '(' (~[()] | '(' ~[()]* ')')* ')')* ')';

IF options {caseInsensitive = true;}: 'if';
THEN options {caseInsensitive = true;}: 'then';
ELSE options {caseInsensitive = true;}: 'else';
END_IF options {caseInsensitive = true;}: 'end' BLANK* ('of' BLANK+)? 'if';
WHILE options {caseInsensitive = true;}: 'while';
FOR_EACH options {caseInsensitive = true;}: 'for' BLANK+ 'each';
LOOP options {caseInsensitive = true;}: 'loop';
END_OF_LOOP options {caseInsensitive = true;}: 'end' BLANK+ ('of' BLANK+)? 'loop';
PARALLEL options {caseInsensitive = true;}: 'parallel';
AND options {caseInsensitive = true;}: 'and';
END_OF_PARALLEL options {caseInsensitive = true;}: 'end' BLANK+ ('of' BLANK+)? 'parallel';
OR: 'OR';
NOT: 'NOT';
NEW: 'new';
INSTANCEOF: 'instanceof';
CONSTANT: 'true' | 'false' | 'null' | 'TRUE' | 'FALSE' | 'True' | 'False';
PRIMITIVE: 'int' | 'long' | 'double' | 'float' | 'char' | 'short' | 'byte' | 'boolean';

WORD: [\p{L}_$] [\p{L}\p{M}\p{Nd}_$]*;
NUMBER
    : '0' [xX] [0-9a-fA-F] ('_'? [0-9a-fA-F])* [lL]?
    | '0' [bB] [01] ('_'? [01])* [lL]?
    | DIGITS [lL]
    | (DIGITS ('.' DIGITS?)? | '.' DIGITS) ([eE] [+-]? DIGITS)? [fFdD]?
    ;
fragment DIGITS: [0-9] ('_'? [0-9])*;
STRING: '"' (~["\\\n] | ESCAPE)* '"';
// Whole, so that the quotation marks in it are not each tried as the start of a string.
FAULTY_STRING: '"' (~["\\\n] | '\\' ~[\n])* '"'?;
CHARACTER: '\'' (~['\\\n] | ESCAPE) '\'';
fragment ESCAPE: '\\' ([btnfr"'\\] | 'u' [0-9a-fA-F] [0-9a-fA-F] [0-9a-fA-F] [0-9a-fA-F]);
COMPOUND: ([-+*/%&|^] | '<<' | '>>' | '>>>') '=';

SPACE: (BLANK | [\n\f\uFEFF\u200B])+ -> skip;
fragment BLANK: [\p{Zs}\t];
OTHER: .;
