package org.halfplane.export;

import com.samskivert.mustache.Mustache;
import org.halfplane.io.BundledText;

/** Fills the bundled Mustache templates. Their tags are written «name», because source code is full of braces. */
public final class Templates {
    private Templates() {}

    public static String source(String name) {
        return BundledText.text("export/" + name + ".mustache");
    }

    /** If {@code html}, values are escaped for HTML. Otherwise they must already be literals of the language. */
    public static String fill(String name, Object values, boolean html) {
        return Mustache.compiler()
                .withDelims("« »")
                .escapeHTML(html)
                .zeroIsFalse(true)
                .emptyStringIsFalse(true)
                .compile(source(name))
                .execute(values);
    }
}
