package org.halfplane.io.json;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/** A CRC-32 of what a JSON object says. Indentation, line endings and the order of names do not change it. */
public final class JsonChecksum {
    public static final String NAME = "checksum";

    private JsonChecksum() {}

    /** The checksum of every member but {@link #NAME}. */
    public static String of(Map<?, ?> object) throws IOException {
        Map<?, ?> content = new TreeMap<>(object);
        content.remove(NAME);
        CRC32 sum = new CRC32();
        feed(content, new DataOutputStream(new CheckedOutputStream(OutputStream.nullOutputStream(), sum)));
        return HexFormat.of().toHexDigits((int) sum.getValue());
    }

    private static void feed(@Nullable Object value, DataOutputStream out) throws IOException {
        if (value instanceof Map<?, ?> object) {
            for (Map.Entry<?, ?> member : new TreeMap<>(object).entrySet()) {
                feed(member.getKey(), out);
                feed(member.getValue(), out);
            }
        } else if (value instanceof List<?> items) {
            for (Object item : items) {
                feed(item, out);
            }
        } else if (value instanceof Number number) {
            // Adding 0 turns -0 into 0, as some JSON tools do.
            out.writeDouble(number.doubleValue() + 0.0);
        } else {
            out.write(String.valueOf(value).getBytes(StandardCharsets.UTF_8));
        }
        out.write(0);
    }
}
