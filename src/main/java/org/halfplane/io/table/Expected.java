package org.halfplane.io.table;

import java.util.List;
import org.halfplane.data.BadInput;
import org.halfplane.data.CellRule;
import org.halfplane.data.Column;
import org.halfplane.data.ColumnFacts;
import org.halfplane.data.Labels;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Words;

/** What a model or another table already knows of a column, which overrules what a file's own cells suggest. */
public sealed interface Expected {
    String name();

    /** @param min with {@code max}, the range seen before, which can tell 1.234 from 1234 */
    record Numbers(String name, String unit, CellRule rule, double min, double max) implements Expected {
        /** Shares can pass 1, as a recovery of 104% does. */
        private static final double LARGEST_SHARE = 2;

        void requireUnit(String file, String stated) {
            if (!stated.isEmpty() && !unit.isEmpty() && !Labels.key(stated).equals(Labels.key(unit))) {
                throw new BadInput(Words.quoted(name) + " is in " + stated + " in " + file + ", but was in " + unit
                        + " in training. Convert it.");
            }
        }

        /** The text 85% is 85, but a workbook's cell that shows 85% holds 0.85. */
        void requirePercent(String file, boolean asText, boolean asFormat) {
            if (asText && unit.isEmpty() && max <= LARGEST_SHARE) {
                throw new BadInput(Words.quoted(name) + " has % signs in " + file
                        + ", but had none in training, where it went up to " + Words.number(max, 3)
                        + ". Write it as it was there, without the signs.");
            } else if (asFormat && unit.equals("%") && max > LARGEST_SHARE) {
                throw new BadInput(Words.quoted(name) + " is formatted as a percentage in " + file
                        + ", so 85% is held as 0.85, but it was 85 in training. Save the sheet as CSV.");
            }
        }
    }

    /** These labels are labels, even if one is spelt NA. */
    record Categories(String name, List<String> labels) implements Expected {
        public Categories {
            labels = List.copyOf(labels);
        }

        /** Whether the labels came from a column of numbers, so that 1,50 is the label 1.5. */
        boolean areNumbers() {
            return labels.stream().allMatch(label -> label.equals(Words.exact(Labels.number(label))));
        }
    }

    static List<String> names(List<Expected> columns) {
        return columns.stream().map(Expected::name).toList();
    }

    static Expected of(Column column) {
        if (column instanceof NumberColumn numbers) {
            ColumnFacts facts = ColumnFacts.of(column, column.size());
            return new Numbers(column.name(), column.unit(), numbers.rule(), facts.min(), facts.max());
        }
        return new Categories(column.name(), column.asLabels().labels());
    }
}
