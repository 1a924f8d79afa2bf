package org.halfplane.io;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.halfplane.data.BadInput;
import org.halfplane.data.Words;
import org.jspecify.annotations.Nullable;

/**
 * A value from a JSON file, which names its place when it is not what the format asks for.
 *
 * @param path such as {@code inputs[2].spread}
 */
record Field(String path, @Nullable Object value) {
    Field get(String name) {
        return new Field(path.isEmpty() ? name : path + "." + name, members().get(name));
    }

    boolean isPresent() {
        return value != null;
    }

    Map<?, ?> members() {
        if (value instanceof Map<?, ?> members) {
            return members;
        }
        throw mustBe("an object");
    }

    <T> List<T> each(Function<Field, T> reader) {
        if (!(value instanceof List<?> items)) {
            throw mustBe("a list");
        }
        List<T> read = new ArrayList<>(items.size());
        for (Object item : items) {
            read.add(reader.apply(new Field(path + "[" + read.size() + "]", item)));
        }
        return read;
    }

    String text() {
        if (value instanceof String text) {
            return text;
        }
        throw mustBe("text");
    }

    @Nullable
    String textOrNull() {
        return isPresent() ? text() : null;
    }

    List<String> texts() {
        return each(Field::text);
    }

    boolean flag() {
        if (value instanceof Boolean flag) {
            return flag;
        }
        throw mustBe("true or false");
    }

    double number() {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw mustBe("a finite number");
    }

    double positive() {
        if (number() > 0) {
            return number();
        }
        throw mustBe("above 0");
    }

    long whole() {
        if (value instanceof Number number && !(value instanceof BigInteger) && number() == Math.rint(number())) {
            return number.longValue();
        }
        throw mustBe("a whole number");
    }

    int whole(int least, int most) {
        if (whole() < least || whole() > most) {
            throw mustBe("from " + least + " to " + Words.count(most));
        }
        return (int) whole();
    }

    <E extends Enum<E>> E oneOf(E[] constants) {
        for (E constant : constants) {
            if (Json.word(constant).equals(value)) {
                return constant;
            }
        }
        throw mustBe(
                "one of " + Words.list(Arrays.stream(constants).map(Json::word).toList(), constants.length));
    }

    BadInput mustBe(String wanted) {
        return new BadInput(Words.quoted(path) + (isPresent() ? " must be " + wanted : " is missing"));
    }
}
