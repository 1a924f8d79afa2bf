package org.halfplane.io.json;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.jspecify.annotations.Nullable;

/**
 * A value from a JSON file, which names its place when it is not what the format asks for.
 *
 * @param path such as {@code inputs[2].spread}
 */
public record JsonField(String path, @Nullable Object value) {
    public JsonField get(String name) {
        return new JsonField(
                path.isEmpty() ? name : path + "." + name, members().get(name));
    }

    public boolean isPresent() {
        return value != null;
    }

    public Map<?, ?> members() {
        if (value instanceof Map<?, ?> members) {
            return members;
        }
        throw mustBe("an object");
    }

    public <T> List<T> each(Function<JsonField, T> reader) {
        if (!(value instanceof List<?> items)) {
            throw mustBe("a list");
        }
        List<T> read = new ArrayList<>(items.size());
        for (Object item : items) {
            read.add(reader.apply(new JsonField(path + "[" + read.size() + "]", item)));
        }
        return read;
    }

    public String text() {
        if (value instanceof String text) {
            return text;
        }
        throw mustBe("text");
    }

    public List<String> texts() {
        return each(JsonField::text);
    }

    public boolean flag() {
        if (value instanceof Boolean flag) {
            return flag;
        }
        throw mustBe("true or false");
    }

    public double number() {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw mustBe("a finite number");
    }

    public double positive() {
        if (number() > 0) {
            return number();
        }
        throw mustBe("above 0");
    }

    public long whole() {
        if (value instanceof Number number && !(value instanceof BigInteger) && number() == Math.rint(number())) {
            return number.longValue();
        }
        throw mustBe("a whole number");
    }

    public int whole(int least, int most) {
        if (whole() < least || whole() > most) {
            throw mustBe("from " + least + " to " + Formats.count(most));
        }
        return (int) whole();
    }

    public <E extends Enum<E>> E oneOf(E[] constants) {
        for (E constant : constants) {
            if (Formats.word(constant).equals(value)) {
                return constant;
            }
        }
        throw mustBe("one of "
                + Formats.list(Arrays.stream(constants).map(Formats::word).toList(), constants.length));
    }

    public BadInput mustBe(String wanted) {
        return new BadInput(Formats.quoted(path) + (isPresent() ? " must be " + wanted : " is missing"));
    }
}
