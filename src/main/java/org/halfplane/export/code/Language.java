package org.halfplane.export.code;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.stream.Collectors;
import org.halfplane.export.Notation;
import org.halfplane.io.json.Json;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** How each programming language spells literals and arithmetic. The rest of its file is its template. */
public enum Language {
    PYTHON(
            "math.nan",
            "math.inf",
            "z[%d]",
            new Notation("_exp(%s)", "math.log(%s)", "math.tanh(%s)", "%2$s if %1$s > 0 else %3$s")),
    R("NaN", "Inf", "z[, %d]", new Notation("exp(%s)", "log(%s)", "tanh(%s)", "ifelse(%s > 0, %s, %s)")),
    C("NAN", "INFINITY", "z[%d]", new Notation("exp(%s)", "log(%s)", "tanh(%s)", "%s > 0 ? %s : %s")),
    JAVA(
            "Double.NaN",
            "Double.POSITIVE_INFINITY",
            "z[%d]",
            new Notation("Math.exp(%s)", "Math.log(%s)", "Math.tanh(%s)", "%s > 0 ? %s : %s"));

    private final String nan;
    private final String infinity;
    private final String output;
    private final Notation notation;

    Language(String nan, String infinity, String output, Notation notation) {
        this.nan = nan;
        this.infinity = infinity;
        this.output = output;
        this.notation = notation;
    }

    Notation notation() {
        return notation;
    }

    /** A position counted from 0, as the language counts it. */
    int index(int position) {
        return this == R ? position + 1 : position;
    }

    /** The sum of output k. */
    String output(int k) {
        return String.format(Locale.ROOT, output, index(k));
    }

    String number(double value) {
        if (Double.isFinite(value)) {
            return Json.digits(value);
        }
        return Double.isNaN(value) ? nan : (value < 0 ? "-" : "") + infinity;
    }

    /** A string literal. The user's text appears nowhere else, and never in a comment. */
    String stringLiteral(String text) {
        if (text.indexOf(0) >= 0 && (this == R || this == C)) {
            throw new BadInput(Formats.quoted(text) + " holds a NUL character, which text in " + name()
                    + " cannot. Rename it, or choose another format.");
        }
        return text.codePoints().mapToObj(this::escape).collect(Collectors.joining("", "\"", "\""));
    }

    private String escape(int letter) {
        String plain = Character.toString(letter);
        // Two question marks begin a trigraph in C.
        if (letter == '"' || letter == '\\' || (letter == '?' && this == C)) {
            return "\\" + plain;
        } else if ((letter >= ' ' && letter <= '~') || (this == PYTHON && Character.isLetter(letter))) {
            return plain;
        } else if (letter == '\n') {
            return "\\n";
        }
        // Only Python is sure to read its source as UTF-8.
        StringBuilder escapes = new StringBuilder();
        if (this == C || (this == JAVA && letter < ' ')) {
            for (byte part : plain.getBytes(StandardCharsets.UTF_8)) {
                escapes.append(String.format(Locale.ROOT, "\\%03o", part & 0xFF));
            }
        } else if (this == JAVA || Character.isBmpCodePoint(letter)) {
            plain.chars().forEach(half -> escapes.append(String.format(Locale.ROOT, "\\u%04x", half)));
        } else {
            escapes.append(String.format(Locale.ROOT, "\\U%08x", letter));
        }
        return escapes.toString();
    }
}
