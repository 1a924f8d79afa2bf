package org.halfplane.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Text files that ship inside the product. */
public final class BundledText {
    private BundledText() {}

    /** {@code path} is below the root package's folder. */
    public static String text(String path) {
        try (InputStream in = BundledText.class.getResourceAsStream("/org/halfplane/" + path)) {
            return new String(Objects.requireNonNull(in, path).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
