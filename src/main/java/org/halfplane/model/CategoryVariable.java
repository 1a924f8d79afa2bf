package org.halfplane.model;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.halfplane.data.Column;
import org.halfplane.data.ExpectedColumn;
import org.halfplane.data.LabelColumn;
import org.halfplane.data.LabelLookup;
import org.halfplane.data.Labels;
import org.halfplane.data.TruthWords;
import org.halfplane.text.Formats;

/**
 * A text input: one feature, 0 or 1 under every scaling, for each label that the training rows had.
 *
 * @param commonest the label that stands in for a missing or unseen one
 * @param truthWords whether the labels are a pair of {@link TruthWords} that any other such word finds
 */
public record CategoryVariable(String name, List<String> labels, int commonest, boolean truthWords) implements Input {
    public CategoryVariable {
        labels = List.copyOf(labels);
    }

    static CategoryVariable fit(LabelColumn column, int[] rows) {
        int[] counts = column.counts(rows);
        Comparator<Integer> byLabel = Comparator.comparing(column.labels()::get, Labels.ORDER);
        IntStream present = IntStream.range(0, counts.length).filter(code -> counts[code] > 0);
        List<Integer> codes = present.boxed().sorted(byLabel).toList();
        int commonest = 0;
        for (int i = 0; i < codes.size(); i++) {
            commonest = counts[codes.get(i)] > counts[codes.get(commonest)] ? i : commonest;
        }
        List<String> labels = codes.stream().map(column.labels()::get).toList();
        return new CategoryVariable(column.name(), labels, commonest, TruthWords.arePair(labels));
    }

    @Override
    public List<ExpectedColumn> columns() {
        return List.of(new ExpectedColumn.Categories(name, labels));
    }

    @Override
    public Scale scale() {
        return Scale.NONE;
    }

    @Override
    public double min() {
        return 0;
    }

    @Override
    public double max() {
        return labels.size() - 1;
    }

    @Override
    public String unit() {
        return "";
    }

    @Override
    public String featureName(int feature) {
        return name + "=" + labels.get(feature);
    }

    @Override
    public double typical() {
        return commonest;
    }

    @Override
    public void encode(double value, double[] x, int at) {
        Arrays.fill(x, at, at + width(), 0);
        x[at + (Double.isNaN(value) ? commonest : (int) value)] = 1;
    }

    @Override
    public String describe(double value) {
        return Double.isNaN(value) ? "–" : labels.get((int) value);
    }

    @Override
    public Cells cells(List<Column> given) {
        LabelColumn column = given.get(0).asLabels();
        int[] positions = column.labels().stream()
                .mapToInt(new LabelLookup(labels, truthWords)::indexOf)
                .toArray();
        return new Cells() {
            @Override
            public double value(int row) {
                int position = column.isMissing(row) ? LabelColumn.MISSING : positions[column.code(row)];
                return position == LabelColumn.MISSING ? Double.NaN : position;
            }

            @Override
            public String note(int row) {
                if (!Double.isNaN(value(row))) {
                    return "";
                }
                String cause = column.isMissing(row)
                        ? " is missing: filled with "
                        : " " + Formats.quoted(column.text(row)) + " is an unseen category: taken as ";
                return name + cause + labels.get(commonest);
            }
        };
    }
}
