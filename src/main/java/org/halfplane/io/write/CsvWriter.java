package org.halfplane.io.write;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.halfplane.text.Formats;

/** CSV in UTF-8. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
public final class CsvWriter implements TableWriter {
    private static final CSVFormat FORMAT = CSVFormat.RFC4180;
    private static final int BUFFERED = 1 << 15;

    /** A signed number in any locale's spelling, or bare signs: nothing that can be run. */
    private static final Pattern HARMLESS =
            Pattern.compile("\\s*+(?:[-+][\\d.,'\\h]++(?:[eE][-+]?\\d++)?%?|[-+]++)\\s*+");

    private final OutputStream out;
    private final StringBuilder pending = new StringBuilder();
    private boolean rowIsNew = true;
    private long guarded;

    public CsvWriter(OutputStream out) {
        this.out = out;
    }

    @Override
    public void text(String text) throws IOException {
        boolean runs = wouldRun(text);
        guarded += runs ? 1 : 0;
        FORMAT.print(runs ? "'" + text : text, pending, rowIsNew);
        rowIsNew = false;
    }

    private static boolean wouldRun(String text) {
        String bare = text.stripLeading();
        boolean startsFormula = !bare.isEmpty() && "=+-@".indexOf(bare.charAt(0)) >= 0;
        return startsFormula && !HARMLESS.matcher(text).matches();
    }

    @Override
    public void number(double value) throws IOException {
        if (Double.isNaN(value)) {
            text("");
            return;
        }
        String digits = Formats.doubleLiteral(value);
        pending.append(rowIsNew ? "" : ",").append(digits, 0, digits.length() - (digits.endsWith(".0") ? 2 : 0));
        rowIsNew = false;
    }

    @Override
    public void endRow() throws IOException {
        pending.append('\n');
        rowIsNew = true;
        if (pending.length() > BUFFERED) {
            drain();
        }
    }

    @Override
    public void finish() throws IOException {
        drain();
        out.flush();
    }

    private void drain() throws IOException {
        out.write(pending.toString().getBytes(StandardCharsets.UTF_8));
        pending.setLength(0);
    }

    @Override
    public List<String> notes() {
        String note = " that a spreadsheet would run as a formula got a leading apostrophe.";
        return guarded == 0 ? List.of() : List.of(Formats.count(guarded, "cell") + note);
    }
}
