package fogline.engine.expression;

import fogline.api.data.Type;

/** An expression that is true, false or NULL. */
interface BooleanExpression extends Expression {
    @Override
    default Type type() {
        return Type.BOOLEAN;
    }
}
