westley_pytest(quine)
