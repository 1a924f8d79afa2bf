/** The HTML report. */
@org.jspecify.annotations.NullMarked
package org.halfplane.export.report;
