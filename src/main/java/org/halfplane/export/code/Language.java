package org.halfplane.export.code;

import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import org.halfplane.export.Notation;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** How each programming language writes literals and arithmetic. Everything else is in its template. */
public enum Language {
    PYTHON(
            "math.nan",
            "math.inf",
            new Notation(
                    "_exp(%s)", "math.log(%s)", "math.tanh(%s)", "%2$s if %1$s > 0 else %3$s", "min(max(%s, %s), %s)")),
    R("NaN", "Inf", new Notation("exp(%s)", "log(%s)", "tanh(%s)", "ifelse(%s > 0, %s, %s)", "pmin(pmax(%s, %s), %s)")),
    C("NAN", "INFINITY", new Notation("exp(%s)", "log(%s)", "tanh(%s)", "%s > 0 ? %s : %s", "fmin(fmax(%s, %s), %s)")),
    JAVA(
            "Double.NaN",
            "Double.POSITIVE_INFINITY",
            new Notation(
                    "Math.exp(%s)",
                    "Math.log(%s)", "Math.tanh(%s)", "%s > 0 ? %s : %s", "Math.min(Math.max(%s, %s), %s)"));

    private final String nan;
    private final String infinity;

    final Notation notation;

    Language(String nan, String infinity, Notation notation) {
        this.nan = nan;
        this.infinity = infinity;

        this.notation = notation;
    }

    /** Converts a position that counts from 0 to the language's own index. */
    int index(int position) {
        return this == R ? position + 1 : position;
    }

    /** The expression for output k's weighted sum. */
    String output(int k) {
        return this == R ? "z[, " + index(k) + "]" : "z[" + index(k) + "]";
    }

    String number(double value) {
        if (Double.isFinite(value)) {
            return Formats.doubleLiteral(value);
        }
        return Double.isNaN(value) ? nan : (value < 0 ? "-" : "") + infinity;
    }

    /** Quotes and escapes text. The user's text must enter an export only this way, and never in a comment. */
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
        // Escape everything else: only Python is certain to read its source as UTF-8.
        StringBuilder escapes = new StringBuilder();
        if (this == C || (this == JAVA && letter < ' ')) {
            for (byte part : plain.getBytes(StandardCharsets.UTF_8)) {
                escapes.append(Notation.format("\\%03o", part & 0xFF));
            }
        } else if (this == JAVA || Character.isBmpCodePoint(letter)) {
            plain.chars().forEach(half -> escapes.append(Notation.format("\\u%04x", half)));
        } else {
            escapes.append(Notation.format("\\U%08x", letter));
        }
        return escapes.toString();
    }
}
