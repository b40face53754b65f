// Stands in for Node's types where a package asks for them, so that they stay out of the core and the page.
