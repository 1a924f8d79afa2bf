package org.halfplane.io.table;

import java.util.List;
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
    record Numbers(String name, String unit, CellRule rule, double min, double max) implements Expected {}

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

    static Expected of(Column column) {
        if (column instanceof NumberColumn numbers) {
            ColumnFacts facts = ColumnFacts.of(column, column.size());
            return new Numbers(column.name(), column.unit(), numbers.rule(), facts.min(), facts.max());
        }
        return new Categories(column.name(), column.asLabels().labels());
    }
}
