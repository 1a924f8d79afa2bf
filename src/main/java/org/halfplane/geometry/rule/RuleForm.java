package org.halfplane.geometry.rule;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import org.halfplane.model.Model;

/** A logical statement about which nodes are on. */
sealed interface RuleForm {
    String text();

    /** How many times it names a node. */
    int length();

    /** A bit for each row, set where the statement is true. Bits past the last row are undefined. */
    long[] holds(RuleRows rows);

    record Node(int node, boolean on) implements RuleForm {
        Node negate() {
            return new Node(node, !on);
        }

        @Override
        public String text() {
            return (on ? "" : "NOT ") + Model.nodeName(node);
        }

        @Override
        public int length() {
            return 1;
        }

        @Override
        public long[] holds(RuleRows rows) {
            return on ? rows.on(node) : RuleRows.not(rows.on(node));
        }
    }

    /** True if at least k of the parts are. It is an OR if k is 1, and an AND if k is the number of parts. */
    record AtLeast(int k, List<? extends RuleForm> parts) implements RuleForm {
        @Override
        public String text() {
            List<String> texts = parts.stream()
                    .sorted(Comparator.comparing((RuleForm part) -> part instanceof AtLeast)
                            .thenComparingInt(AtLeast::firstNode))
                    .map(part -> part instanceof AtLeast ? "(" + part.text() + ")" : part.text())
                    .toList();
            return k == 1 || k == parts.size()
                    ? String.join(k == 1 ? " OR " : " AND ", texts)
                    : texts.stream().collect(joining(", ", "at least " + k + " of ", ""));
        }

        private static int firstNode(RuleForm form) {
            return form instanceof AtLeast many
                    ? many.parts.stream().mapToInt(AtLeast::firstNode).min().orElse(0)
                    : ((Node) form).node;
        }

        @Override
        public int length() {
            return parts.stream().mapToInt(RuleForm::length).sum();
        }

        @Override
        public long[] holds(RuleRows rows) {
            // reached[c] marks the rows on which at least c of the parts so far hold.
            long[][] reached = new long[k + 1][rows.words()];
            reached[0] = RuleRows.not(reached[0]);
            for (RuleForm part : parts) {
                long[] bits = part.holds(rows);
                for (int c = k; c > 0; c--) {
                    for (int word = 0; word < bits.length; word++) {
                        reached[c][word] |= reached[c - 1][word] & bits[word];
                    }
                }
            }
            return reached[k];
        }
    }

    static RuleForm all(List<? extends RuleForm> parts) {
        return parts.size() == 1 ? parts.get(0) : new AtLeast(parts.size(), parts);
    }

    static RuleForm any(List<? extends RuleForm> parts) {
        return parts.size() == 1 ? parts.get(0) : new AtLeast(1, parts);
    }
}
