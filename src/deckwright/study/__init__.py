"""What every study has, whatever its domain: paths, config, plan, approval, engines, record."""
