package org.halfplane.export.workbook;

import static org.halfplane.export.Notation.format;

import java.util.ArrayList;
import java.util.List;
import org.halfplane.export.workbook.WeightsSheet.Constant;
import org.halfplane.model.Formula;
import org.halfplane.model.Model;
import org.halfplane.model.NumericVariable;
import org.halfplane.model.Target;
import org.halfplane.net.Loss;

/** Builds the workbook's intermediate calculations: the inputs' steps, then the hidden nodes, then the answers. */
final class StepsSheet {
    private final Formula formula;
    private final WeightsSheet weights;
    final StepColumns steps = new StepColumns();
    private final List<String> results = new ArrayList<>();

    StepsSheet(Formula formula, WeightsSheet weights) {
        this.formula = formula;
        this.weights = weights;
        InputSteps inputs = new InputSteps(steps, weights);
        String last = inputs.features(formula.encoding().inputs());
        if (formula.hidden().nodes() > 0) {
            last = hidden(last);
        }
        answer(last);
        results.add(steps.add("Note", inputs.note()));
        steps.requireRoom();
    }

    private String hidden(String features) {
        int first = steps.size();
        for (int j = 0; j < formula.hidden().nodes(); j++) {
            String q = "(" + weights.sum(formula.hidden(), j, features) + ")";
            steps.add(Model.nodeName(j), StepColumns.NOTATION.activated(formula.activation(), q));
        }
        return steps.rangeFrom(first);
    }

    private void answer(String last) {
        Target target = formula.target();
        int first = steps.size();
        List<String> z = new ArrayList<>();
        for (int k = 0; k < target.outputs(); k++) {
            z.add(steps.add(target.names().get(k) + ": sum", weights.sum(formula.output(), k, last)));
        }
        String sums = steps.rangeFrom(first);
        for (int k = 0; k < target.names().size(); k++) {
            String answer;
            if (target instanceof Target.Numbers numbers) {
                NumericVariable variable = numbers.variables().get(k);
                String offset = weights.of(variable, Constant.OFFSET);
                String spread = weights.of(variable, Constant.SPREAD);
                answer =
                        StepColumns.NOTATION.unscaled(z.get(k), variable.scale().log(), offset, spread);
            } else if (target.loss() == Loss.LOGISTIC) {
                answer = StepColumns.NOTATION.probability(k, z.get(0));
            } else {
                answer = format("EXP(%1$s-MAX(%2$s))/SUMPRODUCT(EXP(%2$s-MAX(%2$s)))", z.get(k), sums);
            }
            results.add(steps.add(target.names().get(k), answer));
        }
        if (target instanceof Target.Classes) {
            String chosen = target.loss() == Loss.LOGISTIC
                    ? format("IF(%s>%s,1,2)", results.get(0), weights.cut())
                    : format("MATCH(MAX(%1$s),%1$s,0)", steps.rangeFrom(first + target.outputs()));
            String classes = weights.classes(target.names().size());
            results.add(0, steps.add("Predicted class", format("INDEX(%s,1,%s)", classes, chosen)));
        }
    }

    /** The formulas of the predicted class, if there is one, then each answer, then the note. */
    List<String> results() {
        return results.stream()
                .map(cell -> format("INDEX(%s!%s:%<s,ROW())", WorkbookExport.STEPS, cell.replace(StepColumns.ROW, "")))
                .toList();
    }
}
