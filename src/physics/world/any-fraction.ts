/**
 * The first value of a working field that will hold fractions. The number itself means nothing.
 *
 * V8 chooses how to store a field from its first value, and one that starts as a fraction is
 * overwritten in place. Start it `undefined`, and every write allocates: tens of KB a step. Start
 * it at 0, and its first fraction changes the object's shape, which throws away compiled code.
 */
export const ANY_FRACTION = 0.5;
