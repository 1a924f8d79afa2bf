package org.halfplane.export;

import com.samskivert.mustache.Mustache;
import org.halfplane.io.Bundled;

/** The Mustache templates beside this class. Their tags are «name», since code is full of braces. */
final class Templates {
    private Templates() {}

    static String source(String name) {
        return Bundled.text("export/" + name + ".mustache");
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
