package org.halfplane.export.pmml;

import java.util.regex.Pattern;
import org.halfplane.text.BadInput;
import org.halfplane.text.Formats;
import org.w3c.dom.Element;

/** Wraps a DOM element with methods for building a PMML document. */
record PmmlElement(Element element) {
    private static final Pattern NOT_XML = Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]");

    /** Appends a child and returns it. The attributes alternate between names and values. */
    PmmlElement add(String name, Object... attributes) {
        Element child = element.getOwnerDocument().createElementNS(element.getNamespaceURI(), name);
        element.appendChild(child);
        return new PmmlElement(child).with(attributes);
    }

    PmmlElement with(Object... attributes) {
        for (int i = 0; i < attributes.length; i += 2) {
            element.setAttribute((String) attributes[i], text(attributes[i + 1]));
        }
        return this;
    }

    /** Declares that this field holds numbers. */
    PmmlElement numeric() {
        return with("optype", "continuous", "dataType", "double");
    }

    /** Declares that this field holds labels. */
    PmmlElement categorical() {
        return with("optype", "categorical", "dataType", "string");
    }

    /** Appends a call of a PMML function and returns it, so that its arguments can be added. */
    PmmlElement apply(String function) {
        return add("Apply", "function", function);
    }

    /** Adds a field as the next argument. */
    PmmlElement field(String name) {
        add("FieldRef", "field", name);
        return this;
    }

    /** Adds a number as the next argument. */
    PmmlElement constant(double value) {
        add("Constant", "dataType", "double").element.setTextContent(text(value));
        return this;
    }

    private static String text(Object value) {
        String text = value instanceof Double number ? Formats.doubleLiteral(number) : value.toString();
        if (NOT_XML.matcher(text).find()) {
            throw new BadInput(Formats.quoted(text)
                    + " holds a control character, which PMML cannot. Rename it, or choose another format.");
        }
        return text;
    }
}
