package org.halfplane.export;

import com.samskivert.mustache.Mustache;
import org.halfplane.io.BundledText;

/** The Mustache templates beside this class. Their tags are «name», since code is full of braces. */
public final class Templates {
    private Templates() {}

    public static String source(String name) {
        return BundledText.text("export/" + name + ".mustache");
    }

    /** @param html whether values are escaped for a page; if not, they must be literals already */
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
