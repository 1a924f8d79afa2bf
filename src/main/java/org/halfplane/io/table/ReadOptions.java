package org.halfplane.io.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.halfplane.data.CellRule.Censored;
import org.halfplane.text.BadInput;
import org.halfplane.text.DecimalMark;
import org.jspecify.annotations.Nullable;

/**
 * The user's corrections to how a file is read. Whatever is null is worked out from the file.
 *
 * @param separator one character; a space stands for any run of blanks
 * @param headerLine the line that holds the names, counted from 1; 0 if there are none
 * @param missing further words and numbers that stand for a missing value
 * @param sentinels whether a number that clearly stands for "no value", such as a repeated -999, is missing
 * @param numbers columns that are read as numbers, whatever they look like
 * @param labels columns that are read as text
 */
public record ReadOptions(
        @Nullable String sheet,
        @Nullable Character separator,
        @Nullable DecimalMark decimal,
        @Nullable Integer headerLine,
        List<String> missing,
        boolean sentinels,
        Censored censored,
        List<String> numbers,
        List<String> labels) {
    public static final ReadOptions AUTO =
            new ReadOptions(null, null, null, null, List.of(), true, Censored.HALF, List.of(), List.of());

    public ReadOptions {
        missing = List.copyOf(missing);
        numbers = List.copyOf(numbers);
        labels = List.copyOf(labels);
        if (headerLine != null && headerLine < 0) {
            throw new BadInput("The header line is counted from 1, or is 0 for none, not " + headerLine + ".");
        }
        if (separator != null && "\"\r\n".indexOf(separator) >= 0) {
            throw new BadInput("A quotation mark or a line end cannot be the separator.");
        }
    }

    /** A changed copy: {@code options.with(o -> o.sheet = "Traces")}. */
    public ReadOptions with(Consumer<Draft> change) {
        Draft draft = new Draft();
        change.accept(draft);
        return new ReadOptions(
                draft.sheet,
                draft.separator,
                draft.decimal,
                draft.headerLine,
                draft.missing,
                draft.sentinels,
                draft.censored,
                draft.numbers,
                draft.labels);
    }

    /** Options while they are being changed. */
    public final class Draft {
        public @Nullable String sheet = sheet();
        public @Nullable Character separator = separator();
        public @Nullable DecimalMark decimal = decimal();
        public @Nullable Integer headerLine = headerLine();
        public List<String> missing = new ArrayList<>(missing());
        public boolean sentinels = sentinels();
        public Censored censored = censored();
        public List<String> numbers = new ArrayList<>(numbers());
        public List<String> labels = new ArrayList<>(labels());
    }
}
