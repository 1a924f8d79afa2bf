/** The Hidden space tab. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.view.hidden;
