westley_pytest(shell)
