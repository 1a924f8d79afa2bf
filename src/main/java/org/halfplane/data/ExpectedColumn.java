package org.halfplane.data;

import java.util.List;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;

/** What a model or another table already knows of a column, which overrules what a file's own cells suggest. */
public sealed interface ExpectedColumn {
    String name();

    /** @param min with {@code max}, the range seen before, which can tell 1.234 from 1234 */
    record Numbers(String name, String unit, CellRule rule, double min, double max) implements ExpectedColumn {
        /** Shares can pass 1, as a recovery of 104% does. */
        private static final double LARGEST_SHARE = 2;

        public void requireUnit(String file, String stated) {
            if (!stated.isEmpty() && !unit.isEmpty() && !Labels.key(stated).equals(Labels.key(unit))) {
                throw new BadInput(Formats.quoted(name) + " is in " + stated + " in " + file + ", but was in " + unit
                        + " in training. Convert it.");
            }
        }

        /** The text 85% is 85, but a workbook's cell that shows 85% holds 0.85. */
        public void requirePercent(String file, boolean asText, boolean asFormat) {
            if (asText && unit.isEmpty() && max <= LARGEST_SHARE) {
                throw new BadInput(Formats.quoted(name) + " has % signs in " + file
                        + ", but had none in training, where it went up to " + Formats.number(max, 3)
                        + ". Write it as it was there, without the signs.");
            } else if (asFormat && unit.equals("%") && max > LARGEST_SHARE) {
                throw new BadInput(Formats.quoted(name) + " is formatted as a percentage in " + file
                        + ", so 85% is held as 0.85, but it was 85 in training. Save the sheet as CSV.");
            }
        }
    }

    /** These labels are labels, even if one is spelt NA. */
    record Categories(String name, List<String> labels) implements ExpectedColumn {
        public Categories {
            labels = List.copyOf(labels);
        }

        /** Whether the labels came from a column of numbers, so that 1,50 is the label 1.5. */
        public boolean areNumbers() {
            return labels.stream().allMatch(label -> label.equals(Formats.exact(Labels.number(label))));
        }
    }

    static List<String> names(List<ExpectedColumn> columns) {
        return columns.stream().map(ExpectedColumn::name).toList();
    }

    static ExpectedColumn of(Column column) {
        if (column instanceof NumberColumn numbers) {
            ColumnSummary facts = ColumnSummary.of(column, column.size());
            return new Numbers(column.name(), column.unit(), CellRule.forMoreOf(numbers), facts.min(), facts.max());
        }
        return new Categories(column.name(), column.asLabels().labels());
    }
}
