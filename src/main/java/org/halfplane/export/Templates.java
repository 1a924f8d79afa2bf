package org.halfplane.export;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The Mustache templates beside this class. Their tags are «name», since code is full of braces. */
final class Templates {
    private Templates() {}

    static String source(String name) {
        try (InputStream in = Objects.requireNonNull(Templates.class.getResourceAsStream(name + ".mustache"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** @param html whether values are escaped for a page; if not, they must be literals already */
    static String fill(String name, Object values, boolean html) {
        return Mustache.compiler()
                .withDelims("« »")
                .escapeHTML(html)
                .zeroIsFalse(true)
                .emptyStringIsFalse(true)
                .compile(source(name))
                .execute(values);
    }
}
